"""The games and sums of the drills, apart from the sittings that ask them."""
