"""`digame eval`: try a language model on test cases."""

import asyncio
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

import typer

from app.core.errors import UserError
from app.core.settings import Settings, load_settings


def evaluate(
    file: Annotated[
        Path | None, typer.Argument(help="Cases of your own. Default: the built-in ones.")
    ] = None,
    local: Annotated[bool, typer.Option(help="Try DIGAME_LLM_URL even if Groq is set.")] = False,
) -> None:
    """Try the configured language model on a set of cases. Exits with 1 if any fails."""
    from app.evaluation.cases import BUILT_IN, read_cases
    from app.evaluation.report import run_cases
    from app.features.effects import ActiveCall
    from app.services import Services

    with TemporaryDirectory() as home:
        services = Services(_with_one_model(load_settings(), Path(home), local=local))
        with closing(services.database):
            cases = read_cases(file or BUILT_IN, services.courses)
            passed = asyncio.run(run_cases(cases, ActiveCall(services, id=0)))
    raise typer.Exit(0 if passed else 1)


def _with_one_model(settings: Settings, home: Path, *, local: bool) -> Settings:
    if not settings.llm_url and (local or not settings.groq_api_key):
        names = "DIGAME_LLM_URL" if local else "GROQ_API_KEY or DIGAME_LLM_URL"
        raise UserError(f"there is no language model to try; set {names}")
    other = "groq_api_key" if local or not settings.groq_api_key else "llm_url"
    return settings.model_copy(update={other: None, "home": home, "database_url": None})
