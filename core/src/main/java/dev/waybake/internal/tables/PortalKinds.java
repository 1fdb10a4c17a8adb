package dev.waybake.internal.tables;

import dev.waybake.internal.hub.PortalKind;
import dev.waybake.internal.index.border.BorderPortals;
import dev.waybake.internal.index.corner.CornerPortals;
import dev.waybake.map.BadInputException;
import java.util.List;

/** The one list of the baked indexes. */
public final class PortalKinds {
    /** The fastest first. The last serves every profile. */
    public static final List<PortalKind> ALL = List.of(new CornerPortals(), new BorderPortals());

    private PortalKinds() {}

    static PortalKind named(String name) {
        return ALL.stream()
                .filter(kind -> kind.name().equals(name))
                .findFirst()
                .orElseThrow(() -> new BadInputException(
                        "The tables have '" + name + "' portals, which this Waybake does not know;"
                                + " bake the map again, or use the Waybake that baked it"));
    }
}
