package dev.waybake.internal.space;

import java.io.Serializable;

/** The cells from {@code left, top} up to, but not including, {@code right, bottom}. */
public record Box(int left, int top, int right, int bottom) implements Serializable {
    /** Is shown cells one by one. */
    public interface Visitor {
        void visit(int x, int y);
    }

    /** Shows its cells in reading order. */
    public void forEachCell(Visitor visitor) {
        for (int y = top; y < bottom; y++) {
            for (int x = left; x < right; x++) {
                visitor.visit(x, y);
            }
        }
    }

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

    /** This box and so many cells on each side of it. */
    public Box grown(int margin) {
        return new Box(left - margin, top - margin, right + margin, bottom + margin);
    }

    /** The least box that holds this one and a cell. */
    public Box with(int cell) {
        return new Box(
                Math.min(left, Cell.x(cell)),
                Math.min(top, Cell.y(cell)),
                Math.max(right, Cell.x(cell) + 1),
                Math.max(bottom, Cell.y(cell) + 1));
    }

    public boolean overlaps(Box other) {
        return left < other.right && other.left < right && top < other.bottom && other.top < bottom;
    }
}
