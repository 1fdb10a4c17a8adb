package dev.waybake.internal.publish;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Supplier;

/**
 * Something to run on any thread or machine, perhaps more than once.
 *
 * @param weight a guess at its time, relative to the rest of its stage
 * @param task what to run
 */
public record Work<R>(long weight, Task<R> task) implements Serializable {
    /** A supplier that can be sent to an executor. */
    public interface Task<R> extends Supplier<R>, Serializable {}

    /** Indexes in the order to start them, so that no long task is left running alone at the end. */
    public static List<Integer> heaviestFirst(List<? extends Work<?>> works) {
        List<Integer> order = new ArrayList<>();
        for (int i = 0; i < works.size(); i++) {
            order.add(i);
        }
        order.sort(Comparator.comparingLong(i -> -works.get(i).weight()));
        return order;
    }
}
