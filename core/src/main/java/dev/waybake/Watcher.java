package dev.waybake;

public final class Watcher {
    public Watcher at(int x, int y) {
        return this;
    }

    public Watcher facing(double dx, double dy) {
        return this;
    }

    public Watcher radius(double cells) {
        return this;
    }

    public Watcher fieldOfView(double degrees) {
        return this;
    }
}
