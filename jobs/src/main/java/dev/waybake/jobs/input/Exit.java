package dev.waybake.jobs.input;

import dev.waybake.map.Link;
import java.awt.Rectangle;
import java.util.List;

/**
 * A warp as one map has it, before the map that it leads to is known.
 *
 * @param cells the boxes of cells that it leads from
 * @param toMap the other map, as the file names it
 * @param link its cost and tag, and as its far end a tile of the other map
 * @param twoWay whether there is also a way back
 * @param place the file and line, for messages
 */
public record Exit(List<Rectangle> cells, String toMap, Link link, boolean twoWay, String place) {}
