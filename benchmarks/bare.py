"""The smallest pygame window, flipping 60 times a second, as a baseline."""

import os

import pygame

pygame.display.init()
os.environ["SDL_FRAMEBUFFER_ACCELERATION"] = "0"
pygame.font.init()
window = pygame.Window("bare", (1000, 720), resizable=True)
window.get_surface().fill("#eceef2")
clock = pygame.time.Clock()
while not pygame.event.get(pygame.QUIT):
    window.flip()
    clock.tick(60)
