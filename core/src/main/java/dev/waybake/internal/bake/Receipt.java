package dev.waybake.internal.bake;

import java.io.Serializable;
import java.util.List;

/**
 * The little that a step tells the driver.
 *
 * @param parcels handles from {@link Workspace#put}
 * @param parts handles from {@link Workspace#write}
 * @param counts sizes and the like
 */
public record Receipt(List<String> parcels, List<String> parts, List<Long> counts) implements Serializable {}
