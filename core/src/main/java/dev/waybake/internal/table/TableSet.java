package dev.waybake.internal.table;

import dev.waybake.internal.space.Adjacency;
import dev.waybake.internal.space.FreeLegs;
import org.jspecify.annotations.Nullable;

/**
 * The loaded tables of one adjacency. Any thread may read them.
 *
 * @param facts what they hold
 * @param adjacency the graph that they were baked from
 * @param forward distances from cells to hubs
 * @param backward distances from hubs to cells; the same object where routes cost the same both ways
 * @param lanes the free legs, where the portals are corners
 */
public record TableSet(
        SetFacts facts,
        Adjacency adjacency,
        Side forward,
        Side backward,
        @Nullable FreeLegs lanes) {}
