package dev.waybake.jobs.input.lists;

/**
 * One trip of a Moving AI scenario file, with its known shortest length.
 *
 * @param line where it stands in the file
 * @param width the width of the map that it is for
 * @param height the height of that map
 * @param startX the column of the start
 * @param startY the row of the start
 * @param goalX the column of the goal
 * @param goalY the row of the goal
 * @param length the length with 8 moves and no corner cutting
 * @param tolerance how far a right answer can be from {@code length}, given the digits that the file prints
 */
public record Scenario(
        int line,
        int width,
        int height,
        int startX,
        int startY,
        int goalX,
        int goalY,
        double length,
        double tolerance) {}
