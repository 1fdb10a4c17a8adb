package dev.waybake.jobs.input;

/**
 * A layer of a Tiled or LDtk file.
 *
 * @param name what {@code --layer} calls it
 * @param kind such as {@code tiles}, {@code objects} or {@code intgrid}
 * @param visible whether the editor shows it
 * @param cells how many cells are painted, or how many objects it holds
 */
public record MapLayer(String name, String kind, boolean visible, long cells) {}
