import ast
import re

import cardgames
import pytest
from cardgames import _native

# Patterns for the functions that Python has no use for, and why.
EXCUSES = {
    r"simulation_get_(rounds|stake.*)": "A run's settings are keywords, and need no reading back.",
    r".*_unlisten": "A handle has one C listener for life, and Python's listeners hang from that.",
    r"format_dollars|csv_write_cell": "Python has its own formats, and its csv module.",
    r"query_revisit|summary_includes": "They stream a list; Python takes a snapshot.",
    r"query_(set_period|find)|records_append|record_get_time|sink_put"
    r"|scores_(add|summarize|visit|open_for_import)": "Python uses a wider function.",
    r"(event|option)_.*|.*_label(_at)?|command_takes_text"
    r"|game_(hint_json|option_at|get_key|get_record_kind)": "It comes in the JSON.",
    r".*_name|proof_message": "An enum's member is its own name.",
    r"history_verify_hashed": "It is for a build that has no hash of its own.",
    r"address_without_password|name_is_same": "Scores.address and a query's player ask these.",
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
    excused = [{name for name in missing if re.fullmatch(f"cg_({how})", name)} for how in EXCUSES]
    assert missing.difference(*excused) == set(), "Use these in bindings/python, or excuse them."
    assert all(excused), "An excuse is no longer needed."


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
        ("CG_PROOF_", cardgames.Proof),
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


def test_the_stub_has_the_native_names_that_the_typed_layer_uses_and_no_others(checkout):
    package = checkout / "bindings/python/cardgames"
    sources = "".join(path.read_text() for path in package.glob("*.py"))
    used = set(re.findall(r"\b_?native\.(\w+)", sources))
    stub = (package / "_native.pyi").read_text()
    assert used >= {"cg_version", "CG_BET_STEP"}
    assert set(re.findall(r"^(?:def |class |(?=CG_))(\w+)", stub, re.MULTILINE)) == used
    assert used - set(dir(_native)) == set()
