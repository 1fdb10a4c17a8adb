package dev.waybake.jobs.input;

import dev.waybake.internal.util.IntIndex;
import dev.waybake.internal.util.IntList;
import java.util.function.IntUnaryOperator;

/** Works out a function of a cell's value once for each value, and answers again without allocating. */
public final class IntMemo {
    private final IntUnaryOperator function;
    private final IntIndex keys = new IntIndex();
    private final IntList results = new IntList();

    public IntMemo(IntUnaryOperator function) {
        this.function = function;
    }

    public int get(int key) {
        int number = keys.add(key);
        if (number == results.size()) {
            results.add(function.applyAsInt(key));
        }
        return results.get(number);
    }
}
