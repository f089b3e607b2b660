"""`digame eval`."""

import asyncio
import statistics
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Annotated

import typer

from app.core.errors import UserError
from app.core.settings import Settings, load_settings

if TYPE_CHECKING:
    from app.evaluation.cases import Case, Result
    from app.features.effects import ActiveCall

_LONGEST_WAIT_S = 65  # for a limit on tokens a minute


def evaluate(
    file: Annotated[
        Path | None, typer.Argument(help="Cases of your own. Default: the built-in ones.")
    ] = None,
    local: Annotated[bool, typer.Option(help="Try DIGAME_LLM_URL even if Groq is set.")] = False,
) -> None:
    """Try the configured language model on a set of cases. Exits with 1 if any fails."""
    from app.evaluation.cases import BUILT_IN, read_cases
    from app.features.effects import ActiveCall
    from app.services import Services

    with TemporaryDirectory() as home:
        services = Services(_with_one_model(load_settings(), Path(home), local=local))
        with closing(services.database):
            cases = read_cases(file or BUILT_IN, services.courses)
            passed = asyncio.run(_run(cases, ActiveCall(services, id=0)))
    raise typer.Exit(0 if passed else 1)


def _with_one_model(settings: Settings, home: Path, *, local: bool) -> Settings:
    if not settings.llm_url and (local or not settings.groq_api_key):
        names = "DIGAME_LLM_URL" if local else "GROQ_API_KEY or DIGAME_LLM_URL"
        raise UserError(f"there is no language model to try; set {names}")
    other = "groq_api_key" if local or not settings.groq_api_key else "llm_url"
    return settings.model_copy(update={other: None, "home": home, "database_url": None})


async def _run(cases: "Sequence[Case]", call: "ActiveCall") -> bool:
    from app.engines.checks import check_llms

    settings = call.services.settings
    [(name, works, advice)] = await check_llms(settings)
    if not works:
        raise UserError(f"{name}: {advice}")
    results = []
    for case in cases:
        results.append(result := await _run_patiently(case, call))
        typer.echo(f"{'FAIL' if result.fault else 'pass'}  {case.id}: {result.said}")
        if result.fault:
            typer.echo(f"      {result.fault}")
    passed = sum(result.fault is None for result in results)
    waits_ms = [each.first_clause_ms for each in results if each.first_clause_ms is not None]
    speed = (
        f"; first clause after {statistics.median(waits_ms):.0f} ms (median)" if waits_ms else ""
    )
    cost = f"; about ${usd:.4f}" if (usd := call.usage.cost_usd) else ""
    typer.echo(f"{passed} of {len(results)} cases passed on {name}{speed}{cost}", err=True)
    return passed == len(results)


async def _run_patiently(case: "Case", call: "ActiveCall") -> "Result":
    """Run one case, ignoring any cool-down from the last, and waiting out a rate limit."""
    from app.engines.health import Cause
    from app.evaluation.cases import run_case

    services = call.services
    health = services.health.of(services.llms.engines[0].name)
    limited = health.failures[Cause.RATE_LIMIT]
    health.cool_down_until = None
    result = await run_case(case, call)
    if health.failures[Cause.RATE_LIMIT] > limited and health.cool_down_until:
        typer.echo("Waiting out the rate limit...", err=True)
        wait_s = (health.cool_down_until - services.now()).total_seconds()
        await asyncio.sleep(min(wait_s, _LONGEST_WAIT_S))
        health.cool_down_until = None
        result = await run_case(case, call)
    return result
