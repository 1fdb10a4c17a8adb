package dev.waybake.map;

import java.io.Serializable;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * What to bake from a map. It is immutable: each {@code with} method returns a changed copy.
 *
 * @param profiles the kinds of NPC
 * @param sector the side of the smallest sectors, or 0 for the default
 * @param memory the most heap, in bytes, for the loaded tables of all profiles, or 0 for a default for each
 * @param region the side of the squares that tables are stored and loaded in
 */
public record BakeOptions(List<Profile> profiles, int sector, long memory, int region) implements Serializable {
    /** The default profile, with all else left to the bake. */
    public static final BakeOptions DEFAULT = new BakeOptions(List.of(Profile.DEFAULT), 0, 0, 256);

    /** Refuses settings that no bake could follow. */
    public BakeOptions {
        profiles = List.copyOf(profiles);
        if (profiles.isEmpty()) {
            throw new BadInputException("There is no profile to bake; give at least one");
        }
        Set<String> names = new HashSet<>();
        for (Profile profile : profiles) {
            if (!names.add(profile.name())) {
                throw new BadInputException("Two profiles are named '" + profile.name() + "'; rename one");
            }
        }
        if (sector != 0 && (sector < 2 || sector > 1024)) {
            throw new BadInputException("The sector side is " + sector + "; give 2 to 1024, or leave it out");
        }
        if (memory < 0) {
            throw new BadInputException("The memory limit is " + memory + " bytes; give a positive size");
        }
        if (region < 16 || region > 256 || Integer.bitCount(region) != 1) {
            throw new BadInputException("The region side is " + region + "; give 16, 32, 64, 128 or 256");
        }
    }

    /** Options for these profiles, or for the default one if there are none. */
    public static BakeOptions of(Profile... profiles) {
        return profiles.length == 0 ? DEFAULT : DEFAULT.withProfiles(List.of(profiles));
    }

    /** The place of the named profile among the profiles; an unknown name is refused with the valid ones. */
    public int indexOf(String profile) {
        for (int index = 0; index < profiles.size(); index++) {
            if (profiles.get(index).name().equals(profile)) {
                return index;
            }
        }
        throw new BadInputException("Unknown profile '" + profile + "'; the profiles are: "
                + profiles.stream().map(Profile::name).collect(Collectors.joining(", ")));
    }

    /** A copy with these profiles. */
    public BakeOptions withProfiles(List<Profile> kinds) {
        return new BakeOptions(kinds, sector, memory, region);
    }

    /** A copy with this side for the smallest sectors. */
    public BakeOptions withSector(int side) {
        return new BakeOptions(profiles, side, memory, region);
    }

    /** A copy with this limit, in bytes, on the heap that the loaded tables take. */
    public BakeOptions withMemory(long bytes) {
        return new BakeOptions(profiles, sector, bytes, region);
    }

    /** A copy with this side for regions. */
    public BakeOptions withRegion(int side) {
        return new BakeOptions(profiles, sector, memory, side);
    }
}
