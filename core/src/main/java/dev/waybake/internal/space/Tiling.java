package dev.waybake.internal.space;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;

/** A map cut into squares, numbered in reading order, whose borders lie {@code shift} before multiples of the side. */
public record Tiling(int width, int height, int side, int shift) implements Serializable {
    public Tiling withSide(int other) {
        return new Tiling(width, height, other, shift);
    }

    public int across() {
        return (width + shift + side - 1) / side;
    }

    public int count() {
        return across() * ((height + shift + side - 1) / side);
    }

    public int indexOf(int cell) {
        return (Cell.y(cell) + shift) / side * across() + (Cell.x(cell) + shift) / side;
    }

    /** The part of a square that is on the map. */
    public Box box(int index) {
        int left = index % across() * side - shift;
        int top = index / across() * side - shift;
        return new Box(Math.max(0, left), Math.max(0, top), Math.min(width, left + side), Math.min(height, top + side));
    }

    /** The squares that overlap a box, in order. */
    public List<Integer> overlapping(Box box) {
        List<Integer> indices = new ArrayList<>();
        int lastRow = (Math.min(box.bottom(), height) - 1 + shift) / side;
        int lastColumn = (Math.min(box.right(), width) - 1 + shift) / side;
        for (int row = (Math.max(box.top(), 0) + shift) / side; row <= lastRow; row++) {
            for (int column = (Math.max(box.left(), 0) + shift) / side; column <= lastColumn; column++) {
                indices.add(row * across() + column);
            }
        }
        return indices;
    }
}
