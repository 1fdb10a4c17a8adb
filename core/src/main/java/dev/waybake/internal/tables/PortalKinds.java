package dev.waybake.internal.tables;

import dev.waybake.internal.hub.PortalKind;
import dev.waybake.internal.hub.RegionLoader;
import dev.waybake.internal.hub.SetBuilder;
import dev.waybake.internal.hub.SetFacts;
import dev.waybake.internal.hub.Survey;
import dev.waybake.internal.index.BakedProfile;
import dev.waybake.internal.index.corner.CornerPortals;
import dev.waybake.internal.index.lattice.LatticePortals;
import dev.waybake.internal.pipeline.Pipeline;
import dev.waybake.internal.pipeline.ProfileMap;
import dev.waybake.internal.space.Adjacency;
import dev.waybake.map.BadInputException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The one list of the baked indexes. */
public final class PortalKinds {
    /** The fastest first. The last serves every profile. */
    public static final List<PortalKind> ALL = List.of(new CornerPortals(), new LatticePortals());

    /** What the border portals of format version 1 are read as. Their tables are left unread, as if there were no bake. */
    static final PortalKind NONE = new None();

    private record None() implements PortalKind {
        @Override
        public String name() {
            return "none";
        }

        @Override
        public @Nullable SetBuilder builder(ProfileMap profileMap, Survey survey, Pipeline pipeline) {
            return null;
        }

        @Override
        public @Nullable BakedProfile open(SetFacts set, Adjacency adjacency, RegionLoader loader) {
            return null;
        }
    }

    private PortalKinds() {}

    static PortalKind named(String name) {
        if (name.equals("border")) {
            return NONE;
        }
        return ALL.stream()
                .filter(kind -> kind.name().equals(name))
                .findFirst()
                .orElseThrow(() -> new BadInputException(
                        "The tables have '" + name + "' portals, which this Waybake does not know;"
                                + " bake the map again, or use the Waybake that baked it"));
    }
}
