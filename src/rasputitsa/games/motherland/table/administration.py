"""The table's help with the optional stages: using up depots, promoting armies and evacuating factories."""

from rasputitsa.core.actions import Action
from rasputitsa.core.guides import Guide, Judge, Plan, Shape, rehearse
from rasputitsa.core.state import State
from rasputitsa.games.motherland.pieces import AXIS, Unit
from rasputitsa.games.motherland.promotion import Promotions
from rasputitsa.games.motherland.table.cautions import wasted_depot
from rasputitsa.games.motherland.table.forecasts import REACHED, burning, burning_note, some_of, wanting
from rasputitsa.games.motherland.table.weighing import distance_to
from rasputitsa.hexwar.menus import DONE
from rasputitsa.hexwar.table.plans import offered

THREATENED = 10  # hexes from the nearest Axis unit


def depots_guide(state: State) -> Guide:
    position, tags, buttons, cautions = state.position, {}, [], []
    for depot, action in offered(state, "burn", Unit).items():
        found, place = burning(position, depot), position.where[depot.index]
        cautions += wasted_depot(position, action, depot, found)
        if found.gained:
            tags[place.id] = found.tag
            label = f"Use up {position.title(depot)} in {position.title(place)}"
            buttons.append(Plan([str(action)], label, burning_note(position, found), group="Depots that would help"))
    short = wanting(position, AXIS)
    notes = [
        f"Short of supply as things stand: {some_of(position, short)}." if short else "Every unit can trace supply."
    ]
    if position.stage == "closing-depots" and position.edition.burnt_depots_give == "emergency":
        notes.append(f"Emergency supply saves a unit from attrition, but scores nothing ({position.cite('18.0.5')}).")
    return Guide(buttons=buttons, notes=notes, tags=tags, cautions=cautions, overlays=["axis-supply"], foresees=True)


def _in_words(state: State, judge: Judge, kind: str, label: str) -> list[Plan]:
    """A plan, told by its events of one kind, and with their hexes marked."""
    stage = state.position.stage
    rehearsal = rehearse(state, lambda at: judge(at) if at.position.stage == stage else None)
    events = [event for event in rehearsal.events if event.kind == kind]
    marks = [Shape("area", [event.places[0] for event in events], REACHED)]
    note = "; ".join(event.text for event in events)
    return [Plan(list(map(str, rehearsal.actions)), label, note, rehearsal.barrier, shapes=marks)] * bool(events)


def _promoter(state: State) -> Action | None:
    """A reduced army gains most, since it draws afresh; and then the one nearest the enemy."""
    position = state.position
    if isinstance(state.step, Promotions):
        return state.actions[0]
    armies = offered(state, "replace", Unit)

    def drawbacks(army: Unit) -> tuple[bool, int]:
        return not army.bit & position.reduced, distance_to(
            position, position.where[army.index].bit, position.present[AXIS]
        )

    return armies[min(armies, key=drawbacks)] if armies else None


def promotions(state: State) -> list[Plan]:
    return _in_words(state, _promoter, "regroup", "Promote as shown")


def _evacuator(state: State) -> Action | None:
    position, factories = state.position, offered(state, "evacuate", Unit)
    distances = {
        each: distance_to(position, position.where[each.index].bit, position.present[AXIS]) for each in factories
    }
    threatened = [each for each in factories if distances[each] <= THREATENED]
    return factories[min(threatened, key=distances.__getitem__)] if threatened else DONE


def evacuations(state: State) -> list[Plan]:
    return _in_words(state, _evacuator, "withdrawal", "Evacuate those nearest the enemy")
