package dev.waybake.jobs.input.tiled;

import dev.waybake.jobs.input.LayerNames;
import dev.waybake.jobs.input.Words;
import dev.waybake.jobs.input.tiled.Traits.Property;
import dev.waybake.jobs.input.tree.Node;
import java.awt.geom.Rectangle2D;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** The marks of LITIENGINE, in whose maps collision comes from objects and never from the names of layers. */
final class Litiengine {
    private static final String COLLISION_BOX = "COLLISIONBOX";
    private static final Set<String> BODILESS =
            LayerNames.words("AREA EMITTER LIGHTSOURCE SOUNDSOURCE SPAWNPOINT STATICSHADOW TRIGGER");
    private static final Pattern SETTINGS =
            Pattern.compile("collision(boxwidth|boxheight|align|valign|type)|isobstructinglight|particle.*");
    private static final Map<String, Double> ALIGNMENTS = Map.of(
            "left",
            0.0,
            "centerleft",
            0.25,
            "center",
            0.5,
            "centerright",
            0.75,
            "right",
            1.0,
            "top",
            0.0,
            "middletop",
            0.25,
            "middle",
            0.5,
            "middledown",
            0.75,
            "down",
            1.0);
    private static final double USUAL_BOX_SHARE = 0.4;

    private Litiengine() {}

    /** Whether this object shows that the map is the engine's. */
    static boolean made(MapObject object) {
        String type = object.traits().className();
        return type.equals(COLLISION_BOX)
                || (type.matches("PROP|CREATURE")
                        && object.traits().find("spritesheetname").isPresent());
    }

    /** Whether it is of a type that never stops movement. */
    static boolean isBodiless(MapObject object) {
        return BODILESS.contains(object.traits().className());
    }

    /** Whether a property only tunes the engine's collision, and marks nothing. */
    static boolean isSetting(Property property) {
        return SETTINGS.matcher(Words.key(property.name())).matches();
    }

    /** The part of a prop that collides, in its own pixels. */
    static Optional<Rectangle2D> collisionBox(MapObject object) {
        Traits traits = object.traits();
        boolean boxed = made(object)
                || traits.find("collisionboxwidth", "collisionboxheight").isPresent();
        if (!boxed || traits.className().equals(COLLISION_BOX)) {
            return Optional.empty();
        }
        double width = object.get("width").number(0);
        double height = object.get("height").number(0);
        double boxWidth = side(traits.find("collisionboxwidth"), width);
        double boxHeight = side(traits.find("collisionboxheight"), height);
        return Optional.of(new Rectangle2D.Double(
                start(alignment(traits.find("collisionalign"), 0.5), width, boxWidth),
                start(alignment(traits.find("collisionvalign"), 1), height, boxHeight),
                boxWidth,
                boxHeight));
    }

    private static double side(Optional<Node> given, double whole) {
        return given.map(Node::number).filter(side -> side >= 0).orElse(Math.rint(whole * USUAL_BOX_SHARE));
    }

    private static double alignment(Optional<Node> given, double usual) {
        return given.map(name -> ALIGNMENTS.get(Words.key(name.text()))).orElse(usual);
    }

    /** The box is centred on its alignment, but kept inside the object if it fits there. */
    private static double start(double alignment, double whole, double side) {
        double start = alignment * whole - side / 2;
        return side > whole ? start : Math.max(0, Math.min(whole - side, start));
    }
}
