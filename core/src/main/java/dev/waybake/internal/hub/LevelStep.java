package dev.waybake.internal.hub;

import dev.waybake.internal.pipeline.Step;
import dev.waybake.internal.pipeline.Workspace;

/** A step on one box of a level. It names all that it reads by content, so it is its own key for reuse. */
interface LevelStep<R> extends Step<R> {
    Level level();

    @Override
    default long weight() {
        return level().bytes();
    }

    @Override
    default Object reuseKey(Workspace workspace) {
        return this;
    }
}
