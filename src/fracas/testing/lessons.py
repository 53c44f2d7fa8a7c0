"""Plays a system's lessons through, as a learner would."""

from fracas.engine.history.fight import Fight
from fracas.engine.model.registry import find_system
from fracas.files.lessons import Lesson, lessons_of


def check_lessons(system_id: str) -> None:
    """Every right answer leads on to the next step, and any other move is explained."""
    lessons = lessons_of(find_system(system_id))
    assert lessons, f"{system_id} has no lessons"
    for lesson in lessons:
        _play_from(lesson, lesson.start(), 0)


def _play_from(lesson: Lesson, fight: Fight, step: int) -> None:
    place = f"{lesson.name}, step {step + 1}"
    assert lesson.you in fight.waiting, f"{place}: {lesson.you} is not asked"
    assert lesson.judge(fight, step, lesson.answer(fight, step)).right, f"{place}: no right answer"
    right = []
    for move in fight.moves(lesson.you):
        moves = [move]
        while question := fight.question(lesson.you, moves):
            texts = [option["text"] for option in question["options"]]
            moves.append("decline" if "decline" in texts else texts[0])
        verdict = lesson.judge(fight, step, moves)
        assert verdict.text, f"{place}: nothing is said of {move!r}"
        if verdict.right:
            right.append(verdict.fight)
    if step + 1 < len(lesson.steps):
        for after in right[-2:] or [lesson.judge(fight, step, lesson.answer(fight, step)).fight]:
            _play_from(lesson, after, step + 1)
