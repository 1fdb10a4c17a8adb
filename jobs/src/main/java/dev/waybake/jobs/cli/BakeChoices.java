package dev.waybake.jobs.cli;

import dev.waybake.jobs.bake.OptionsForMap;
import dev.waybake.jobs.input.config.Config;
import dev.waybake.map.BadInputException;
import dev.waybake.map.BakeOptions;
import dev.waybake.map.MapInfo;
import dev.waybake.map.Profile;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * What the command line asks a bake for.
 *
 * @param tuning applies {@code --sector} and {@code --memory}
 */
record BakeChoices(ProfileOptions given, Config config, UnaryOperator<BakeOptions> tuning) implements OptionsForMap {
    @Override
    public BakeOptions of(MapInfo map) {
        return tuning.apply(config.bakeOptions(map));
    }

    /** A config replaces the earlier options; an option changes only what it names. */
    @Override
    public BakeOptions over(BakeOptions earlier, MapInfo map) {
        if (given.configFile != null) {
            return of(map);
        }
        List<Profile> profiles = new ArrayList<>(earlier.profiles());
        if (given.isGiven()) {
            int main = profiles.size() == 1
                    ? 0
                    : profiles.stream().map(Profile::name).toList().indexOf(Profile.DEFAULT.name());
            if (main < 0) {
                throw new BadInputException("The tables have several profiles and none is named 'default', so options"
                        + " such as --moves and --size cannot say which to change; give a --config");
            }
            Profile changed = Config.changed(profiles.get(main), given.rules());
            profiles.set(main, given.links == null ? changed : config.relinked(changed, map));
        }
        return tuning.apply(earlier.withProfiles(profiles));
    }
}
