import ast
import re

import cardgames
import pytest
from cardgames import _native

ONE_LISTENER = "A handle has one C listener for life, and Python's listeners hang from that."
KEYWORDS = "A run's settings are the keywords of simulate(), so there is nothing to read back."
WIDER = "Python uses the wider function: a whole record, a list of them or a query."
EXCEPTIONS = {
    "cg_simulation_get_rounds": KEYWORDS,
    "cg_simulation_get_stake": KEYWORDS,
    "cg_simulation_get_stake_percent": KEYWORDS,
    "cg_bet_validator_unlisten": ONE_LISTENER,
    "cg_deck_unlisten": ONE_LISTENER,
    "cg_game_unlisten": ONE_LISTENER,
    "cg_scores_unlisten": ONE_LISTENER,
    "cg_format_dollars": "Python has its own: f'${dollars:,}'.",
    "cg_query_revisit": "It streams a list after its summary; records() gives Python a snapshot.",
    "cg_query_set_period": "A period goes in as text, through cg_query_set_dates.",
    "cg_records_append": WIDER,
    "cg_scores_add": WIDER,
    "cg_scores_summarize": WIDER,
    "cg_scores_visit": WIDER,
    "cg_sink_put": WIDER,
    "cg_ties_name": "An option's value comes as text.",
}


def without_comments(c_source):
    return re.sub(r"/\*.*?\*/", "", c_source, flags=re.DOTALL)


def declared_in(headers):
    return set(re.findall(r"\bCG_API\b[^;(#]*\b(cg_\w+)\(", without_comments(headers)))


def used_by_the_typed_layer(checkout):
    sources = (checkout / "bindings/python/cardgames").glob("*.py")
    nodes = (node for path in sources for node in ast.walk(ast.parse(path.read_text())))
    return {node.attr for node in nodes if isinstance(node, ast.Attribute)} & set(dir(_native))


def used_by_the_glue(checkout):
    """Only functions that SWIG does not wrap: naming a wrapped one in a directive is no use."""
    glue = "".join(path.read_text() for path in (checkout / "bindings/python/swig").glob("*.i"))
    code = re.sub(r"^%(ignore|rename)\b[^;]*", "", without_comments(glue), flags=re.MULTILINE)
    return set(re.findall(r"\bcg_\w+", code)) - set(dir(_native))


def is_a_typed_twin(name, headers):
    """Python reaches these through cg_game, and through its options by name."""
    typed = re.fullmatch(r"cg_(highlow|sticktwist)_(\w+)", name)
    options = {option for game in cardgames.GAMES for option in cardgames.Game.new(game).options}
    return typed and (
        f"cg_game_{typed[2]}(" in headers
        or typed[2] in {"as_game", "describe", "exit"}
        or re.sub("^[gs]et_", "", typed[2]) in options
    )


def unreachable(headers, checkout):
    unused = declared_in(headers) - used_by_the_typed_layer(checkout) - used_by_the_glue(checkout)
    return {name for name in unused if not is_a_typed_twin(name, headers)}


@pytest.fixture
def headers(checkout):
    return "".join(path.read_text() for path in (checkout / "include/cardgames").glob("*.h"))


def test_every_public_c_function_is_reachable_from_python_or_excused(headers, checkout):
    missing = unreachable(headers, checkout)
    unexcused = ", ".join(sorted(missing - set(EXCEPTIONS)))
    assert not unexcused, f"Use these in bindings/python, or excuse them here: {unexcused}"
    assert missing == set(EXCEPTIONS), "An exception is no longer needed."


def test_a_new_c_function_is_noticed(headers, checkout):
    grown = headers + "CG_API const char *\ncg_deck_cut(cg_deck *deck);"
    assert unreachable(grown, checkout) - unreachable(headers, checkout) == {"cg_deck_cut"}


@pytest.mark.parametrize(
    ("prefix", "words"),
    [
        ("CG_CHOICE_", cardgames.Choice),
        ("CG_COMMAND_", cardgames.Command),
        ("CG_EVENT_", cardgames.EventKind),
        ("CG_OUTCOME_", cardgames.Outcome),
        ("CG_PHASE_", cardgames.Phase),
        ("CG_PLACE_", cardgames.Place),
        ("CG_REASON_", cardgames.Reason),
        ("CG_RECORD_", cardgames.RecordKind),
        ("CG_SCORES_", cardgames.ScoresKind),
        ("CG_SIDE_", cardgames.Side),
        ("CG_SOURCE_", cardgames.Source),
        ("CG_TIES_", cardgames.Ties),
        ("CG_TOPIC_", cardgames.Topic),
        ("CG_VERDICT_", cardgames.Verdict),
    ],
)
def test_every_enumerator_has_a_member_that_a_type_checker_can_see(prefix, words, checkout):
    in_c = {name.removeprefix(prefix) for name in dir(_native) if name.startswith(prefix)}
    source = (checkout / "bindings/python/cardgames/_words.py").read_text()
    body = source.split(f"class {words.__name__}(")[1].split("\nclass ")[0]
    assert in_c - {"NONE"} == set(re.findall(r"(\w+) = auto", body)) == set(words.__members__)


def test_every_native_name_that_the_typed_layer_uses_exists(checkout):
    sources = "".join(path.read_text() for path in checkout.glob("bindings/python/cardgames/*.py"))
    names = set(re.findall(r"\bnative\.(\w+)", sources))
    assert names >= {"cg_version", "CG_BET_STEP"}
    assert names - set(dir(_native)) == set()
