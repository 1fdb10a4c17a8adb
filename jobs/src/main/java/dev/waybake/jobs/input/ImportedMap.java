package dev.waybake.jobs.input;

import dev.waybake.map.GridMap;
import java.util.List;

/**
 * A map that was read from a file.
 *
 * @param map the grid, whose properties name its source
 * @param notes sentences for the user: what was taken, left out or rounded
 */
public record ImportedMap(GridMap map, List<String> notes) {}
