package dev.waybake.publish;

import dev.waybake.bake.Step;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** The order in which a stage's steps start. */
public final class Schedule {
    private Schedule() {}

    /** The steps' indexes, heaviest first, so that no long step is left running alone at the end. */
    public static List<Integer> heaviestFirst(List<? extends Step> steps) {
        List<Integer> order = new ArrayList<>();
        for (int i = 0; i < steps.size(); i++) {
            order.add(i);
        }
        order.sort(Comparator.comparingLong(i -> -steps.get(i).weight()));
        return order;
    }
}
