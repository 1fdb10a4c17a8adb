package dev.waybake.example;

/** Someone who glides from cell to cell. To the rules it is already in the cell that it is gliding to. */
final class Walker {
    private final float cellsPerSecond;
    private int x;
    private int y;
    private int fromX;
    private int fromY;
    private float progress = 1;
    private float seconds = 1;

    Walker(int x, int y, float cellsPerSecond) {
        this.x = x;
        this.y = y;
        this.cellsPerSecond = cellsPerSecond;
        fromX = x;
        fromY = y;
    }

    /** Lets time pass, and says whether it is ready for another step. */
    boolean advance(float delta) {
        progress = Math.min(1, progress + delta / seconds);
        return progress == 1;
    }

    /** Starts a step, which takes as long as it costs, so that mud is slow. */
    void stepTo(int toX, int toY, double cost) {
        fromX = x;
        fromY = y;
        x = toX;
        y = toY;
        seconds = (float) cost / cellsPerSecond;
        progress = 0;
    }

    boolean isAt(int cellX, int cellY) {
        return x == cellX && y == cellY;
    }

    int x() {
        return x;
    }

    int y() {
        return y;
    }

    int fromX() {
        return fromX;
    }

    int fromY() {
        return fromY;
    }

    /** How far along its step it is, from 0 to 1. */
    float progress() {
        return progress;
    }
}
