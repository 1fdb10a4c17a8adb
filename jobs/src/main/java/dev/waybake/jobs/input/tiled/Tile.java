package dev.waybake.jobs.input.tiled;

import dev.waybake.jobs.input.Words;
import dev.waybake.jobs.input.tree.Node;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.util.List;

/**
 * One kind of tile.
 *
 * @param gid its number in the map
 * @param id its number in its tileset
 * @param tileset the tileset
 * @param node what the tileset says of it, which may be nothing
 * @param traits its class and properties
 * @param collisionShapes those of its shapes that stop movement
 */
record Tile(int gid, int id, Node tileset, Node node, Traits traits, List<Node> collisionShapes) implements Thing {
    @Override
    public List<String> names() {
        return List.of(Integer.toString(gid), tileset.get("name").text("") + ":" + id);
    }

    double width() {
        return side("width");
    }

    double height() {
        return side("height");
    }

    /** The way from its picture's pixels to a box at 0,0 that it is drawn in, flipped as the cell says. */
    AffineTransform drawnIn(double boxWidth, double boxHeight, int cell, boolean hexagonal) {
        double scaleX = boxWidth / width();
        double scaleY = boxHeight / height();
        if (Words.key(tileset.get("fillmode").text("")).equals("preserveaspectfit")) {
            scaleX = Math.min(scaleX, scaleY);
            scaleY = scaleX;
        }
        boolean diagonal = !hexagonal && (cell & Tilesets.FLIPPED_DIAGONALLY) != 0;
        // A picture on its side keeps the box's bottom left corner.
        double sideways = diagonal ? (boxHeight - boxWidth) / 2 : 0;
        Node offset = tileset.get("tileoffset");
        AffineTransform drawn = AffineTransform.getTranslateInstance(
                boxWidth / 2 + sideways + offset.get("x").number(0) * scaleX,
                boxHeight / 2 + sideways + offset.get("y").number(0) * scaleY);
        drawn.concatenate(flips(cell, hexagonal));
        drawn.scale(scaleX, scaleY);
        drawn.translate(-width() / 2, -height() / 2);
        return drawn;
    }

    /** How a cell flips and turns its tile. On hexagons, the bit for a diagonal flip turns it by a sixth. */
    static AffineTransform flips(int cell, boolean hexagonal) {
        boolean diagonal = (cell & Tilesets.FLIPPED_DIAGONALLY) != 0;
        int sixths = (diagonal ? 1 : 0) + ((cell & Tilesets.TURNED_A_THIRD) == 0 ? 0 : 2);
        AffineTransform flips = AffineTransform.getRotateInstance(hexagonal ? sixths * Math.PI / 3 : 0);
        flips.scale(
                (cell & Tilesets.FLIPPED_HORIZONTALLY) == 0 ? 1 : -1,
                (cell & Tilesets.FLIPPED_VERTICALLY) == 0 ? 1 : -1);
        if (diagonal && !hexagonal) {
            flips.concatenate(new AffineTransform(0, 1, 1, 0, 0, 0));
        }
        return flips;
    }

    /** Its collision shapes, given the way from its picture's pixels to the target. */
    List<Shape> outlines(AffineTransform pictureToTarget) {
        Node grid = tileset.get("grid");
        AffineTransform toPicture = new AffineTransform();
        if (Words.key(grid.get("orientation").text("")).equals("isometric")) {
            // The collision editor then works on one diamond at the picture's bottom left.
            double gridWidth =
                    Math.max(1, grid.get("width").or(tileset.get("tilewidth")).number());
            double gridHeight =
                    Math.max(1, grid.get("height").or(tileset.get("tileheight")).number());
            toPicture.translate(gridWidth / 2, height() - gridHeight);
            toPicture.concatenate(Projection.isometricPixels(gridWidth, gridHeight));
        }
        return collisionShapes.stream()
                .flatMap(shape ->
                        Outlines.of(shape::get, Outlines.lying(shape::get, toPicture, pictureToTarget)).stream())
                .toList();
    }

    private double side(String dimension) {
        return Math.max(
                1,
                node.get(dimension)
                        .or(node.get("image").get(dimension))
                        .or(node.get("image" + dimension))
                        .or(tileset.get("tile" + dimension))
                        .number());
    }
}
