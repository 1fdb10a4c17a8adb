package dev.waybake;

public final class Behaviours {
    public Behaviours(Navigator nav) {}

    public Status chase(int x, int y, int targetX, int targetY, double range, Route out) {
        throw new UnsupportedOperationException();
    }

    public Status watched(Watcher target, Cells out) {
        throw new UnsupportedOperationException();
    }

    public Status flank(int x, int y, Watcher target, Side side, Route out) {
        throw new UnsupportedOperationException();
    }

    public Status flee(int x, int y, double budget, Cells threats, Route out) {
        throw new UnsupportedOperationException();
    }

    public Status wander(int x, int y, double budget, long seed, Route out) {
        throw new UnsupportedOperationException();
    }

    public Status weave(int x, int y, int goalX, int goalY, Route out) {
        throw new UnsupportedOperationException();
    }

    public Status weave(int x, int y, int goalX, int goalY, double width, Route out) {
        throw new UnsupportedOperationException();
    }
}
