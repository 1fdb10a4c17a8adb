package dev.waybake.internal.live;

import dev.waybake.internal.edit.Chunk;
import dev.waybake.internal.edit.Overlay;
import dev.waybake.internal.space.Cell;
import dev.waybake.internal.util.IntIndex;
import dev.waybake.internal.util.IntList;

/** Keeps a live map's patches true to its layers, and notes each change for the map's caches. */
final class Patcher {
    /** The chunks whose layers have changed since it last ran. */
    final IntList edited = new IntList();

    /** It rises whenever a step that is cheaper than baked may have changed. */
    long gainsVersion;

    private final LiveMap map;
    private final Layers layers;
    private final Patches patches;
    private final PatchReader reader;
    private final IntIndex affected = new IntIndex();

    Patcher(LiveMap map, Layers layers, Overlay bakedIn) {
        this.map = map;
        this.layers = layers;
        patches = map.patches;
        reader = new PatchReader(map, layers, bakedIn);
    }

    /** Brings up to date every chunk in which what a body pays may depend on an edited one. */
    void repatch() {
        while (!edited.isEmpty()) {
            int key = edited.pop();
            int right = Math.min(map.width() - 1, Cell.x(key) + layers.before);
            int bottom = Math.min(map.height() - 1, Cell.y(key) + layers.before);
            for (int y = Math.max(0, Cell.y(key) - layers.after); y <= bottom; y += Chunk.SIDE) {
                for (int x = Math.max(0, Cell.x(key) - layers.after); x <= right; x += Chunk.SIDE) {
                    affected.add(Cell.at(x, y));
                }
            }
        }
        for (int i = 0; i < affected.size(); i++) {
            repatch(affected.key(i));
        }
        affected.clear();
    }

    private void repatch(int key) {
        Patch old = patches.at(key);
        Patch patch = patches.blank(key);
        reader.read(patch);
        long differing = old == null ? patch.changed | patch.stepEnds : patch.differences(old);
        boolean wasGain = old != null && old.gainIndex >= 0;
        if (old != null) {
            patches.remove(old);
        }
        if ((patch.changed | patch.stepEnds) == 0) {
            patches.recycle(patch);
        } else {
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
}
