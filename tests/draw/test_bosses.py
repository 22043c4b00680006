"""The bosses' faces."""

import pygame

from sweeper.arcade.bosses import BOSSES
from sweeper.draw.arcade.bosses import BossMood, boss_face


def test_each_boss_has_a_face_of_its_own_for_each_mood():
    faces = [boss_face(key, 48, mood) for key in BOSSES for mood in BossMood]
    assert len({pygame.image.tobytes(face, "RGBA") for face in faces}) == len(faces)
