package dev.waybake.jobs.input.tiled;

import dev.waybake.jobs.input.LayerNames;
import dev.waybake.jobs.input.Legend;
import dev.waybake.jobs.input.MapImport;
import dev.waybake.jobs.input.Words;
import dev.waybake.jobs.input.tree.Node;
import dev.waybake.map.Terrain;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * A shape from Tiled's collision editor, which games also use for hot spots and sensors.
 *
 * @param node the shape
 * @param traits its class and properties
 */
record TileShape(Node node, Traits traits) implements Thing {
    private static final List<String> SENSOR_FLAGS = List.of("sensor", "issensor", "trigger", "istrigger");
    private static final Set<String> MARKERS = LayerNames.words("sensor trigger marker anchor pivot hotspot emitter "
            + "spawn spawnpoint light shadow occluder hurtbox interact interaction navigation navmesh");

    @Override
    public List<String> names() {
        return MapObject.nameOf(node.get("name"));
    }

    /** Whether it stops movement; one that says nothing does if its tile is not marked as open. */
    boolean blocks(Traits ofTile, Legend legend, MapImport job) {
        Optional<Terrain> given = given(legend);
        if (given.isPresent()) {
            return given.get().isWall();
        }
        if (traits.has(SENSOR_FLAGS, true)) {
            return false;
        }
        if (traits.saysWall()) {
            return true;
        }
        if (traits.saysOpen()
                || ofTile.saysOpen()
                || isPoint()
                || node.get("text").isPresent()) {
            return false;
        }
        String label = traits.className().isEmpty() ? node.get("name").text("") : traits.className();
        boolean marker = LayerNames.mentions(label, MARKERS) && !LayerNames.meansCollision(label);
        if (marker) {
            job.note("Took tiles' shapes called " + Words.quote(label) + " for markers; a legend can make them walls");
        }
        return !marker;
    }

    private boolean isPoint() {
        return node.get("width").number(0) == 0
                && node.get("height").number(0) == 0
                && !node.get("polygon").isPresent()
                && !node.get("polyline").isPresent();
    }
}
