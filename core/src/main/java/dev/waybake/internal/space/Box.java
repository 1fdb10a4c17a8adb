package dev.waybake.internal.space;

import java.io.Serializable;

/** The cells from {@code left, top} up to, but not including, {@code right, bottom}. */
public record Box(int left, int top, int right, int bottom) implements Serializable {
    public int width() {
        return right - left;
    }

    public int height() {
        return bottom - top;
    }

    public boolean contains(int cell) {
        return Cell.x(cell) >= left && Cell.x(cell) < right && Cell.y(cell) >= top && Cell.y(cell) < bottom;
    }

    /** The part of this box that lies in another. */
    public Box within(Box other) {
        return new Box(
                Math.max(left, other.left),
                Math.max(top, other.top),
                Math.min(right, other.right),
                Math.min(bottom, other.bottom));
    }

    public boolean overlaps(Box other) {
        return left < other.right && other.left < right && top < other.bottom && other.top < bottom;
    }
}
