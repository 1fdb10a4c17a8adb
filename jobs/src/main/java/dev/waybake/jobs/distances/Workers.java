package dev.waybake.jobs.distances;

import dev.waybake.jobs.bake.Place;
import java.io.Serializable;
import java.util.List;

/** Runs tasks side by side, here or on a cluster. */
public interface Workers {
    /** This process's threads. */
    Workers THREADS = new Workers() {
        @Override
        public int count() {
            return Runtime.getRuntime().availableProcessors();
        }

        @Override
        public <I, O extends Serializable> List<O> map(String name, List<I> inputs, Task<I, O> task) {
            return inputs.parallelStream().map(task::run).toList();
        }
    };

    /** Work that can be sent to another process. */
    @FunctionalInterface
    interface Task<I, O> extends Serializable {
        O run(I input);
    }

    /** How many tasks can run at once. */
    int count();

    /** Runs a task on each input, and gives the results in the same order. */
    <I, O extends Serializable> List<O> map(String name, List<I> inputs, Task<I, O> task);

    /** Has one worker open the tables, so that the caller's process need not hold them. */
    default SharedTables open(Place tables, long memory) {
        return map("open the tables", List.of(memory), limit -> SharedTables.at(tables, limit))
                .get(0);
    }
}
