"""All the tours, by name."""

from collections.abc import Callable

from tools.gallery import career_tour, life_tour, special_tour, table_tour, tour
from wizard_game.ui.automation.pilot import Pilot

TOURS: dict[str, Callable[[Pilot], tour.Tour]] = {
    each.__name__: each
    for each in (
        *(tour.menus, tour.set_up, tour.rules, tour.lessons),
        *(table_tour.wizard, table_tour.extreme, table_tour.moments, table_tour.crowds, table_tour.controller),
        *(life_tour.tables, life_tour.turning_points, table_tour.arranging),
        *(special_tour.special_prompts, special_tour.special_crowds, special_tour.special_moments),
        *(tour.after_the_game, tour.practice, tour.asking, tour.whole_games, tour.history),
        *(career_tour.academy, career_tour.daily, career_tour.season, career_tour.profile),
    )
}
