"""Answers "why can't I?"."""

from typing import Any

from rasputitsa.core.actions import Action, Target
from rasputitsa.core.errors import IllegalAction, MalformedAction, quote
from rasputitsa.core.rules import Rules
from rasputitsa.core.state import State
from rasputitsa.core.steps import CHANCE


def legal_action(rules: Rules[Any], state: State, action: Action | str) -> Action:
    """The legal action that is meant. Raises IllegalAction with the rule that forbids it."""
    found = state.find(str(action))
    if found is None:
        raise _refusal(rules, state, str(action))
    return found


def _refusal(rules: Rules[Any], state: State, text: str) -> IllegalAction:
    if state.to_act is None:
        return IllegalAction("The game is over")
    step, position = state.step, state.position
    case = position.cite(step.case)
    if state.to_act == CHANCE:
        outcomes = ", ".join(map(str, state.actions))
        return IllegalAction(f"{step.prompt(position)}: {quote(text)} is not one of {outcomes}", case)
    verb, _, name = " ".join(text.split()).partition(" ")
    if verb.lower() not in rules.verbs:
        return MalformedAction(f"{quote(text)} is not an action in {rules.title}. {step.prompt(position)}")
    target: Target = (rules.named(name) or name.lower()) if name else None
    rule = step.why_not(position, Action(verb.lower(), target))
    if rule is not None:
        return IllegalAction(rule.text, position.cite(rule.case))
    return IllegalAction(f"That is not possible now. {step.prompt(position).rstrip('.')}", case)
