package dev.waybake.internal.index.corner;

import dev.waybake.internal.hub.Layout;
import dev.waybake.internal.space.Cell;
import dev.waybake.internal.space.Rules;

/**
 * The table distances of the two kinds of step. Routes bend only at corners if a diagonal is longer than one straight
 * step and shorter than two, so where it ties with either, the step that should lose counts a sliver more.
 */
record StepLengths(long straight, long diagonal) {
    static StepLengths of(Layout layout, Rules rules) {
        long straight = layout.stepDistance(rules.straight());
        long diagonal = layout.stepDistance(rules.diagonal());
        return new StepLengths(
                straight + (diagonal == 2 * straight ? 1 : 0), diagonal + (diagonal == straight ? 1 : 0));
    }

    /** The table distance of a free leg. */
    long leg(int from, int to) {
        return Cell.octile(from, to, straight, diagonal);
    }
}
