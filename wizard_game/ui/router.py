"""What serves each route. A scene is imported when it is first needed, which keeps the launch short."""

from wizard_game.ui.scenes.menus.title import TitleScene
from wizard_game.ui.shell import routes
from wizard_game.ui.shell.app import App
from wizard_game.ui.shell.routes import Route, Screen
from wizard_game.ui.shell.scene import Scene


def follow(app: App, route: Screen | Route) -> None:
    if isinstance(route, Screen):
        _show(app, route)
    elif scene := _scene_for(app, route):
        app.open(scene)


def _show(app: App, screen: Screen) -> None:
    scene: Scene
    match screen:
        case Screen.TITLE:
            scene = TitleScene(app)
        case Screen.SETUP:
            from wizard_game.ui.scenes.menus.setup import SetupScene

            scene = SetupScene(app)
        case Screen.ASKING:
            from wizard_game.ui.scenes.asking.setting_up import AskingSetupScene

            scene = AskingSetupScene(app)
        case Screen.ACADEMY:
            from wizard_game.ui.scenes.academy.grounds import AcademyScene

            scene = AcademyScene(app)
        case Screen.DAILY:
            from wizard_game.ui.scenes.daily.calendar import CalendarScene

            scene = CalendarScene(app)
        case Screen.PROFILE:
            from wizard_game.ui.scenes.profile.profile import ProfileScene

            scene = ProfileScene(app)
        case Screen.SETTINGS:
            from wizard_game.ui.scenes.menus.settings import SettingsScene

            scene = SettingsScene(app)
        case Screen.KEYS:
            from wizard_game.ui.scenes.menus.keys import KeysScene

            scene = KeysScene(app)
        case Screen.MOVING:
            from wizard_game.ui.scenes.archive.moving import moving_dialog

            scene = moving_dialog(app)
        case Screen.EXIT if app.has_unsaved_changes:
            from wizard_game.ui.scenes.menus.unsaved import QuitDialog

            scene = QuitDialog(app, app.folder.path)
        case _:
            app.quit()
            return
    if not any(type(each) is type(scene) for each in app.scenes):
        app.open(scene)


def _scene_for(app: App, route: Route) -> Scene | None:
    match route:
        case routes.ToRules(edition, offers_lesson):
            from wizard_game.ui.scenes.menus.rules import RulesScene

            return RulesScene(app, edition, offers_lesson=offers_lesson)
        case routes.ToLesson(edition, table_key):
            from wizard_game.ui.scenes.playing.lesson import lesson_opening

            return lesson_opening(app, edition, table_key)
        case routes.ToTable(key):
            from wizard_game.ui.scenes.academy.briefing import BriefingScene

            _show(app, Screen.ACADEMY)
            return BriefingScene(app, key)
        case routes.ToTraining(edition, idea):
            from wizard_game.ui.scenes.practice.training import TrainingScene

            return TrainingScene(app, edition, idea)
        case routes.ToPuzzles():
            from wizard_game.ui.scenes.practice.solving import next_puzzle

            if app.career.is_current:
                return next_puzzle(app, route)
            app.wait_for(int, lambda _: app.open(next_puzzle(app, route)))  # the last answer is being stored
            return None
        case routes.ToDemonstration(record, point, rival):
            from wizard_game.ui.scenes.playing.demonstration import DemonstrationScene

            return DemonstrationScene(app, record, point, rival)
        case routes.ToRanking(record, celebrates):
            from wizard_game.ui.opening import result_of

            return result_of(app, record, celebrates=celebrates)
        case routes.ToScoreSheet(record, results):
            from wizard_game.ui.scenes.results.score_sheet import ScoreSheetScene

            return ScoreSheetScene(app, record, results)
        case routes.ToReview(record, rounds):
            from wizard_game.ui.scenes.review.story import ReviewScene

            return ReviewScene(app, record, rounds)
        case routes.ToExport(record, mark_as_helped):
            from wizard_game.ui.scenes.archive.export import export_dialog

            return export_dialog(app, record, mark_as_helped)
    _open_game(app, route)
    return None


def _open_game(app: App, route: Route) -> None:
    from wizard_game.session.new_games import new_game, played_on_from, same_deals_again
    from wizard_game.ui import opening

    match route:
        case routes.ToNewGame(rules, seats):
            opening.start_game(app, new_game(rules, seats, app.rng))
        case routes.ToSameDeals(record):
            opening.start_game(app, same_deals_again(record))
        case routes.ToAsking(record):
            opening.start_game(app, record)
        case routes.ToPlayingOn(record, point) if record.has_unknown_hands:
            opening.start_practice(app, record, point)
        case routes.ToPlayingOn(record, point):
            opening.start_game(app, played_on_from(record, point), shows_deal=False)
        case routes.ToDailyDeal(game, day):
            opening.open_day(app, game, day)
        case routes.ToFinal(game):
            opening.open_final(app, game)
        case routes.ToAttempt(table_key):
            opening.start_attempt(app, table_key)
        case routes.ToSavedGame(name):
            opening.resume(app, name)
        case routes.ToCopy(record):
            opening.open_copy(app, record)
        case routes.ToFile(path):
            opening.open_file(app, path)
        case _:
            raise LookupError(f"nothing serves {type(route).__name__}")
