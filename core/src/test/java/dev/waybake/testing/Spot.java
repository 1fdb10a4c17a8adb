package dev.waybake.testing;

/** A cell in the coordinates that queries use. */
public record Spot(int x, int y) {
    public Spot plus(int dx, int dy) {
        return new Spot(x + dx, y + dy);
    }

    @Override
    public String toString() {
        return x + "," + y;
    }
}
