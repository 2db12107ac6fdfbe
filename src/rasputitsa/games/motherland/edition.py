"""Every difference between the two editions, as a named choice; and the optional rules of the second."""

from collections.abc import Mapping
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from rasputitsa.core.options import Option
from rasputitsa.games.motherland.tables import EditionId


class Edition(Struct, frozen=True, kw_only=True, cache_hash=True):
    """Distances count the hex of one end, so neighbours are 1 apart. The scenarios' differences are in their data."""

    id: EditionId
    has_lettered_maps: bool  # and numbers its hexes from the north-east
    has_reinforcement_phases: bool

    # Strength markers
    draws_markers_before_removing: bool
    unsupplied_armies_keep_markers: bool

    # Zones of control
    weak_groups_need_each_other: bool  # or else any unit with an attack strength gives a 1-1-5 a ZOC
    only_zoc_units_cancel_zoc: bool
    soviet_snow_exit: int
    cavalry_slips_in_snow: bool

    # Movement
    minimum_move_from: Literal["outside-zoc", "inside-zoc"]
    siege_gun_takes_escort: bool  # or else it never enters a ZOC
    ice_is: Literal["minor", "major"]
    ice_bars: Literal["motorized", "armour"]
    first_turn_ignores: Literal["minor", "all"]  # of rivers
    frozen_units_advance: bool
    strategic_rear_units: bool  # HQs and security divisions
    strategic_over_ice: bool
    strategic_depots_need_line: bool
    strategic_move_takes_whole_turn: bool
    strategic_panzers_go_last: bool
    unsupplied_units_sail: bool

    # Stacking and control
    opponent_culls: bool
    allies_never_meet: bool  # even in passing
    control_needs_zoc: bool

    # Overruns
    overruns_cross_ice: bool
    overrun_stacks_share: Literal["class", "allowance"]
    stacks_part_after_overrun: bool
    overrun_loss_ends_move: bool

    # Combat
    has_minimum_odds: bool
    one_hq_and_depot_defend: bool
    bystanders_perish: bool
    assets_pin_attackers: bool
    ranges_combine: bool  # several fleets or Leaders may cover a battle between them
    leaders_are_drawn: bool
    siege_gun_in_contact_needs: Literal["attacker", "company"]
    urban_losses: Literal["before-advance", "after-advance", ""]
    urban_losses_hit: Literal["motorized", "armour"]
    sevastopol_is_only_fortress: bool
    fallen_fortress_is_easy_going: bool

    # Retreats and advances
    retreats_prefer_empty_hexes: bool
    retreat_priority_may_be_waived: bool
    lack_bars_retreat_into_zoc: bool
    pushes_residents: bool
    river_retreat_costs: Literal["motorized", "armour"]
    advance_counts_from: Literal["three", "result"]
    advance_needs: Literal["zoc", "attack-strength"]

    # Supply
    first_turn_attrition: bool
    soviets_trace_to_sources: bool
    baku_is_a_source: bool
    capitals_fall_to_any_unit: bool  # as Soviet sources
    allies_use_axis_sources: bool
    allies_collapse_when: Literal["occupied", "controlled"]  # their capital is
    burnt_depots_give: Literal["emergency", "supply"]
    depots_may_be_hoarded: bool  # removed after serving for the phase
    depot_order_matters: bool = False
    depots_use_sea_supply: bool
    sea_supply_range: Literal["line", "distance"]  # how its two hexes are counted
    factories_feed_staffs: bool  # HQs and Leaders
    lack_can_isolate: bool
    long_going: Literal["arctic", "tundra"]  # what counts as two hexes in a line, besides swamp
    partisans_double_swamp: bool

    # Partisans and air
    partisans_roam: bool  # or else they stay until they are chased
    has_security_divisions: bool
    security_distance: int
    security_must_get_clear: bool  # or else only further away
    fleet_radius: int | None  # or else each has its own

    # Reinforcements and recovery
    ports_checked_every_turn: bool
    arrivals_trace_afresh: bool
    hq_arrival_distance: int
    soviet_hqs_arrive_at_home: bool
    northern_sources_are_finnish: bool
    drop_comes_first: bool
    drops_stay_at_home: bool
    unsupplied_armies_recover_worse: bool
    guards_roll_twice: bool
    promoted_armies_are_set_aside: bool
    has_counter_limits: bool

    # Breakdown and buildup
    has_step_exchange: bool
    breakdown_feeds_buildup: bool
    splitting_respects_stacking: bool
    army_breakdown: Literal["freely", "once", ""]
    reorganizes_every_turn: bool
    lack_corps_build_armies: bool
    waiting_armies_may_be_rebuilt: bool

    # Victory
    baku_counts_for_surrender: bool  # with its own roll; and Stalingrad with Sevastopol counts too
    has_closing_supply_phase: bool
    city_lines_ignore_rivers: bool
    empty_cities_in_zoc_score: bool
    siege_gun_points: int
    uses_northern_map: bool = True

    def cite(self, case: str) -> str:
        """Cases are written for both editions, as 7.9.4|8.94."""
        first, bar, second = case.partition("|")
        return second if bar and self.id == "wftm" else first


RED_STAR_RISING = Edition(
    id="rsr",
    has_lettered_maps=False,
    has_reinforcement_phases=True,
    draws_markers_before_removing=True,
    unsupplied_armies_keep_markers=True,
    weak_groups_need_each_other=True,
    only_zoc_units_cancel_zoc=True,
    soviet_snow_exit=2,
    cavalry_slips_in_snow=True,
    minimum_move_from="outside-zoc",
    siege_gun_takes_escort=True,
    ice_is="minor",
    ice_bars="motorized",
    first_turn_ignores="minor",
    frozen_units_advance=True,
    strategic_rear_units=True,
    strategic_over_ice=True,
    strategic_depots_need_line=True,
    strategic_move_takes_whole_turn=False,
    strategic_panzers_go_last=True,
    unsupplied_units_sail=False,
    opponent_culls=True,
    allies_never_meet=False,
    control_needs_zoc=True,
    overruns_cross_ice=True,
    overrun_stacks_share="class",
    stacks_part_after_overrun=False,
    overrun_loss_ends_move=False,
    has_minimum_odds=True,
    one_hq_and_depot_defend=True,
    bystanders_perish=True,
    assets_pin_attackers=True,
    ranges_combine=True,
    leaders_are_drawn=True,
    siege_gun_in_contact_needs="attacker",
    urban_losses="before-advance",
    urban_losses_hit="motorized",
    sevastopol_is_only_fortress=True,
    fallen_fortress_is_easy_going=True,
    retreats_prefer_empty_hexes=False,
    retreat_priority_may_be_waived=True,
    lack_bars_retreat_into_zoc=True,
    pushes_residents=True,
    river_retreat_costs="motorized",
    advance_counts_from="three",
    advance_needs="zoc",
    first_turn_attrition=False,
    soviets_trace_to_sources=True,
    baku_is_a_source=True,
    capitals_fall_to_any_unit=False,
    allies_use_axis_sources=True,
    allies_collapse_when="occupied",
    burnt_depots_give="emergency",
    depots_may_be_hoarded=True,
    depots_use_sea_supply=True,
    sea_supply_range="line",
    factories_feed_staffs=True,
    lack_can_isolate=True,
    long_going="arctic",
    partisans_double_swamp=True,
    partisans_roam=False,
    has_security_divisions=True,
    security_distance=5,
    security_must_get_clear=True,
    fleet_radius=4,
    ports_checked_every_turn=False,
    arrivals_trace_afresh=True,
    hq_arrival_distance=5,
    soviet_hqs_arrive_at_home=True,
    northern_sources_are_finnish=False,
    drop_comes_first=True,
    drops_stay_at_home=True,
    unsupplied_armies_recover_worse=True,
    guards_roll_twice=True,
    promoted_armies_are_set_aside=True,
    has_counter_limits=True,
    has_step_exchange=False,
    breakdown_feeds_buildup=True,
    splitting_respects_stacking=False,
    army_breakdown="freely",
    reorganizes_every_turn=False,
    lack_corps_build_armies=False,
    waiting_armies_may_be_rebuilt=False,
    baku_counts_for_surrender=True,
    has_closing_supply_phase=True,
    city_lines_ignore_rivers=False,
    empty_cities_in_zoc_score=False,
    siege_gun_points=0,
)

WAR_FOR_THE_MOTHERLAND = Edition(
    id="wftm",
    has_lettered_maps=True,
    has_reinforcement_phases=False,
    draws_markers_before_removing=False,
    unsupplied_armies_keep_markers=False,
    weak_groups_need_each_other=False,
    only_zoc_units_cancel_zoc=False,
    soviet_snow_exit=3,
    cavalry_slips_in_snow=False,
    minimum_move_from="inside-zoc",
    siege_gun_takes_escort=False,
    ice_is="major",
    ice_bars="armour",
    first_turn_ignores="all",
    frozen_units_advance=False,
    strategic_rear_units=False,
    strategic_over_ice=False,
    strategic_depots_need_line=False,
    strategic_move_takes_whole_turn=True,
    strategic_panzers_go_last=False,
    unsupplied_units_sail=True,
    opponent_culls=False,
    allies_never_meet=True,
    control_needs_zoc=False,
    overruns_cross_ice=False,
    overrun_stacks_share="allowance",
    stacks_part_after_overrun=True,
    overrun_loss_ends_move=True,
    has_minimum_odds=False,
    one_hq_and_depot_defend=False,
    bystanders_perish=False,
    assets_pin_attackers=False,
    ranges_combine=False,
    leaders_are_drawn=False,
    siege_gun_in_contact_needs="company",
    urban_losses="",
    urban_losses_hit="armour",
    sevastopol_is_only_fortress=False,
    fallen_fortress_is_easy_going=False,
    retreats_prefer_empty_hexes=True,
    retreat_priority_may_be_waived=False,
    lack_bars_retreat_into_zoc=False,
    pushes_residents=False,
    river_retreat_costs="armour",
    advance_counts_from="result",
    advance_needs="attack-strength",
    first_turn_attrition=True,
    soviets_trace_to_sources=False,
    baku_is_a_source=False,
    capitals_fall_to_any_unit=True,
    allies_use_axis_sources=False,
    allies_collapse_when="controlled",
    burnt_depots_give="supply",
    depots_may_be_hoarded=False,
    depots_use_sea_supply=False,
    sea_supply_range="distance",
    factories_feed_staffs=False,
    lack_can_isolate=False,
    long_going="tundra",
    partisans_double_swamp=False,
    partisans_roam=True,
    has_security_divisions=False,
    security_distance=4,
    security_must_get_clear=False,
    fleet_radius=None,
    ports_checked_every_turn=True,
    arrivals_trace_afresh=False,
    hq_arrival_distance=4,
    soviet_hqs_arrive_at_home=False,
    northern_sources_are_finnish=True,
    drop_comes_first=False,
    drops_stay_at_home=False,
    unsupplied_armies_recover_worse=False,
    guards_roll_twice=False,
    promoted_armies_are_set_aside=False,
    has_counter_limits=False,
    has_step_exchange=True,
    breakdown_feeds_buildup=False,
    splitting_respects_stacking=True,
    army_breakdown="",
    reorganizes_every_turn=True,
    lack_corps_build_armies=True,
    waiting_armies_may_be_rebuilt=True,
    baku_counts_for_surrender=False,
    has_closing_supply_phase=False,
    city_lines_ignore_rivers=True,
    empty_cities_in_zoc_score=True,
    siege_gun_points=1,
)


def _optional(name: str, title: str, case: str, meaning: str) -> Option:
    return Option(name, title, case, {"off": "Not in play", "on": meaning})


WFTM_OPTIONS = (
    _optional("extended-depots", "Extended supply dumps", "20.1", "They work only at the front of a chain of others"),
    _optional("army-breakdown", "Soviet army breakdown", "20.2", "One army may become two corps on a production turn"),
    _optional("security-divisions", "Security divisions", "20.3", "Ten of them arrive, and keep partisans away"),
    _optional("additional-losses", "Additional losses", "20.4", "Armour that leads an attack on a city risks a step"),
    Option("northern-map", "Map N", "19.45", {"on": "In play", "off": "Left out, with every unit that starts there"}),
)


def with_options(options: Mapping[str, str]) -> Edition:
    """War for the Motherland, as its players have chosen."""
    chosen = {name for name, value in options.items() if value == "on"}
    return replace(
        WAR_FOR_THE_MOTHERLAND,
        depot_order_matters="extended-depots" in chosen,
        army_breakdown="once" if "army-breakdown" in chosen else "",
        has_security_divisions="security-divisions" in chosen,
        urban_losses="after-advance" if "additional-losses" in chosen else "",
        uses_northern_map="northern-map" in chosen,
    )
