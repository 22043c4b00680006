"""The smallest pygame window, as a baseline.

It flips 60 times a second. With --answer it sleeps instead, and repaints one tile at each click.
"""

import os
import sys

import pygame

pygame.display.init()
os.environ["SDL_FRAMEBUFFER_ACCELERATION"] = "0"
pygame.font.init()
window = pygame.Window("bare", (1000, 720), resizable=True)
window.get_surface().fill("#eceef2")
if "--answer" in sys.argv:
    from sweeper.devices.waiting import wait_for_input  # pygame's own wait polls, and so is later

    clicks = 0
    while not pygame.event.peek(pygame.QUIT):
        for event in pygame.event.get(exclude=pygame.QUIT):
            if event.type == pygame.MOUSEBUTTONDOWN:
                clicks += 1
                window.get_surface().fill(("red", "blue")[clicks % 2], (event.pos, (30, 30)))
            if event.type in (pygame.MOUSEBUTTONDOWN, pygame.WINDOWEXPOSED):
                window.flip()
        wait_for_input(1, focused=True)
else:
    clock = pygame.time.Clock()
    while not pygame.event.get(pygame.QUIT):
        window.flip()
        clock.tick(60)
