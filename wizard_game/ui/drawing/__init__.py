"""From boxes, text and pictures to pixels. Nothing here knows a scene."""
