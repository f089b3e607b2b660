import json
import zipfile

from sqlmodel import select

from app.privacy import erasure, personal_data
from app.storage.tables import CardRow, LearnerRow, MessageRow
from call_flows.contract.replies import MODEL_ANSWER


async def own_cards(chat):
    return [card.item_id for card in await chat.rows(CardRow) if card.item_id.startswith("own:")]


async def test_a_phrase_from_a_model_is_marked_copied_to_the_teacher_and_taught(chat):
    await chat.open("groq")
    chat.groq.queue("Se me pinchó una llanta | I got a flat tire")
    assert "Se me pinchó una llanta" in await chat.say("how do you say I got a flat tire?")
    assert MODEL_ANSWER in (await chat.last_turn()).move
    [copy] = await chat.rows(MessageRow)
    assert copy.kind == "model-answer" and "flat tire" in copy.text and "pinchó" in copy.text

    await chat.say(chat.reply.awaiting.answers[0])
    assert chat.reply.awaiting.answers[0] == "Se me pinchó una llanta"
    spans = [span for phrase in chat.reply.phrases for span in phrase.spans]
    assert {span.personal for span in spans if "llanta" in span.text} == {True}
    await chat.call()
    assert "Se me pinchó una llanta" in await chat.say("how do you say I got a flat tire?")
    assert len(chat.groq.requests) == len(await own_cards(chat)) == 1


async def test_a_private_phrase_is_translated_but_not_kept(chat):
    await chat.open("groq")
    chat.groq.queue("Tengo diabetes desde niño | I have had diabetes since I was a child")
    assert "Tengo diabetes" in await chat.say("how do you say I have had diabetes for years?")
    assert await own_cards(chat) == []


async def test_grammar_that_has_no_note_is_answered_marked_and_copied(chat):
    await chat.open("groq")
    chat.groq.queue("In Argentina, [vos] replaces [tú]. It has its own verb endings: [vos tenés].")
    assert "vos tenés" in await chat.say("how does the voseo conjugation work in Argentina?")
    assert MODEL_ANSWER in (await chat.last_turn()).move
    [copy] = await chat.rows(MessageRow)
    assert copy.kind == "model-answer" and "voseo" in copy.text and "vos tenés" in copy.text


async def test_what_a_model_will_not_or_may_not_say_goes_to_the_teacher(chat):
    await chat.open("groq")
    for reply in ("NO_ANSWER", "Vete a la mierda | Go away", "<b>hola</b> | hello"):
        chat.groq.queue(reply)
        assert "your teacher" in await chat.say("how do you say go fly a purple kite?")
    assert [row.kind for row in await chat.rows(MessageRow)] == ["question"] * 3
    assert await own_cards(chat) == []


async def test_a_word_in_the_dictionary_needs_no_model_and_is_exported_and_erased(chat):
    await chat.open("groq")
    assert "la ardilla" in await chat.say("what's the word for squirrel?")
    assert chat.groq.requests == [] and len(await own_cards(chat)) == 1

    def export_and_erase(session):
        learner = session.exec(select(LearnerRow)).one()
        with personal_data.export(session, learner) as file:
            cards = json.loads(zipfile.ZipFile(file).read("learner.json"))["card"]
        erasure.erase(session, learner)
        return cards

    cards = await chat.services.database.run(export_and_erase)
    assert any("la ardilla|squirrel" in card["item_id"] for card in cards)
    assert await own_cards(chat) == []
