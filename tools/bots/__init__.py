"""Tools that fit the bots’ rules of thumb and measure their play."""
