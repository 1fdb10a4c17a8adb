package dev.waybake.internal.live;

import dev.waybake.internal.edit.Chunk;
import dev.waybake.internal.edit.Overlay;
import dev.waybake.internal.space.Bodies;
import dev.waybake.internal.space.Cell;
import dev.waybake.internal.util.IntIndex;
import dev.waybake.internal.util.IntList;
import org.jspecify.annotations.Nullable;

/** Keeps a live map's patches true to its layers, and notes each change for the map's caches. */
final class Patcher {
    /** It rises whenever a step that is cheaper than baked may have changed. */
    long gainsVersion;

    /** Likewise for a link. */
    long newLinksVersion;

    private final LiveMap map;
    private final Bodies body;
    private final IntList listed = new IntList();
    private final Patches patches;
    private final Layers layers;
    private final PatchReader reader;
    private final Dependents dependents;
    private final IntIndex affected = new IntIndex();

    Patcher(LiveMap map, Bodies body, Layers layers) {
        this.map = map;
        this.body = body;
        patches = map.patches;
        this.layers = layers;
        reader = new PatchReader(map, layers);
        dependents = new Dependents(layers);
        layers.bakedIn.listDifferences(Overlay.EMPTY, listed);
        while (!listed.isEmpty()) {
            int key = listed.pop();
            dependents.note(key);
            // No bake holds banned moves, or drops a profile's own links.
            if (layers.hasSteps(key)) {
                affected.add(key);
            }
        }
    }

    /** Notes the kinds whose price has moved, those that have become walls or ground, and whether the tags are others. */
    void noteTerms(long repriced, long rewalled, boolean retagged) {
        dependents.take(repriced, rewalled, retagged, listed);
        while (!listed.isEmpty()) {
            affect(listed.pop(), -1);
        }
    }

    /** Notes that one overlay has taken another's place, and says whether they differ. */
    boolean noteDifferences(Overlay before, Overlay after) {
        after.listDifferences(before, listed);
        boolean any = !listed.isEmpty();
        while (!listed.isEmpty()) {
            int key = listed.pop();
            affect(key, before.editedCells(key) | after.editedCells(key));
        }
        return any;
    }

    /** Brings up to date every chunk in which what a body pays may depend on what has changed. */
    void repatch() {
        for (int i = 0; i < affected.size(); i++) {
            repatch(affected.key(i));
        }
        affected.clear();
    }

    private void affect(int key, long cells) {
        affected.add(key);
        if (cells == 0) {
            return;
        }
        int first = Chunk.first(key, cells);
        int last = Chunk.last(key, cells);
        int behind = body.size() - 1 + body.margin();
        int right = Math.min(map.width() - 1, Cell.x(last) + body.margin());
        int bottom = Math.min(map.height() - 1, Cell.y(last) + body.margin());
        for (int y = Math.max(0, Cell.y(first) - behind) & -Chunk.SIDE; y <= bottom; y += Chunk.SIDE) {
            for (int x = Math.max(0, Cell.x(first) - behind) & -Chunk.SIDE; x <= right; x += Chunk.SIDE) {
                affected.add(Cell.at(x, y));
            }
        }
    }

    private void repatch(int key) {
        Patch old = patches.at(key);
        Patch patch = read(key);
        long differing = Patch.differences(old, patch);
        newLinksVersion += (old != null && old.hasNewLink) || (patch != null && patch.hasNewLink) ? 1 : 0;
        boolean wasGain = old != null && old.gainIndex >= 0;
        if (old != null) {
            patches.remove(old);
        }
        if (patch != null) {
            patches.add(patch);
        }
        if (differing != 0) {
            map.changes().add(key, differing);
            if (wasGain
                    || (differing & map.specialCells(key)) != 0
                    || patches.hasGainNear(key, map.rules().reach())) {
                gainsVersion++;
            }
        }
    }

    /** A chunk's patch, or null if it is as unedited. */
    private @Nullable Patch read(int key) {
        if (!layers.hasEditsAround(key)) {
            return null;
        }
        dependents.note(key);
        Patch patch = patches.blank(key);
        reader.read(patch);
        if (patch.touched() != 0) {
            return patch;
        }
        patches.recycle(patch);
        return null;
    }
}
