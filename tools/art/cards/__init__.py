"""The faces and the back of the cards, on a canvas of 250 by 350."""
