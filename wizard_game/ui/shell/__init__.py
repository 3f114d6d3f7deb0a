"""The loop and the stack of scenes, and the narrow ways in which a scene may use them."""
