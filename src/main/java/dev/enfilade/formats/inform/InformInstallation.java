package dev.enfilade.formats.inform;

import static java.util.Objects.requireNonNull;

import dev.enfilade.formats.io.FileException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The parts of an installed Inform 7 v10.1.
 *
 * @param inblorb the program that packs a release, if it is there
 * @param internal the folder of its built-in kits and extensions
 */
public record InformInstallation(Path inform7, Path inform6, Optional<Path> inblorb, Path internal) {
    public static final String DOWNLOADS = "https://github.com/ganelson/inform/releases";

    /** What to tell someone who has no Inform. */
    public static final String WHAT_TO_INSTALL =
            "Install the free Inform app, version 10.1. On Linux it is the package inform7-ide, or the Flatpak com.inform7.IDE.";

    private static final int DEEPEST = 6;
    private static final int MOST_FILES = 200_000;
    private static final Path KIT = Path.of("Inter", "BasicInformKit");
    private static final String FLATPAK = "flatpak/app/com.inform7.IDE/current/active/files";

    /** How far above a chosen folder an app's own may be, since one may well choose the folder of its programs. */
    private static final int HIGHEST = 3;

    /** Where an app keeps its programs and its built-in material, from the folder that it is installed in. */
    private record Layout(String programs, String internal) {}

    /** The Linux app's programs are wherever its distribution puts those that are not on the path. Then come macOS and Windows. */
    private static final List<Layout> LAYOUTS = List.of(
            new Layout("libexec/inform7-ide", "share/inform7-ide"),
            new Layout("lib/inform7-ide", "share/inform7-ide"),
            new Layout("lib/x86_64-linux-gnu/inform7-ide", "share/inform7-ide"),
            new Layout("lib/aarch64-linux-gnu/inform7-ide", "share/inform7-ide"),
            new Layout("Contents/MacOS", "Contents/Resources/Internal"),
            new Layout("Compilers", "Internal"));

    /** The folder of an Inform app that is installed on this computer in the usual way. */
    public static Optional<Path> usualFolder() {
        return usualFolder(Path.of("/"), Path.of(System.getProperty("user.home", "")), System.getenv());
    }

    static Optional<Path> usualFolder(Path root, Path home, Map<String, String> environment) {
        return Stream.of(
                        Stream.of("usr/local", "usr", "var/lib/" + FLATPAK, "Applications/Inform.app")
                                .map(root::resolve),
                        Stream.of(".local", ".local/share/" + FLATPAK, "Applications/Inform.app")
                                .map(home::resolve),
                        Stream.ofNullable(environment.get("XDG_DATA_HOME")).map(data -> Path.of(data, FLATPAK)),
                        Stream.ofNullable(environment.get("ProgramFiles")).map(programs -> Path.of(programs, "Inform")))
                .flatMap(folders -> folders)
                .filter(folder -> appIn(folder).isPresent())
                .findFirst();
    }

    /** Finds the parts from a folder: an Inform app's, or any that has them under it, such as a built source tree. */
    public static InformInstallation in(Path folder) throws FileException {
        if (!Files.isDirectory(folder)) {
            throw new FileException(folder, "is not a folder");
        }
        Optional<InformInstallation> app = Stream.iterate(folder.toAbsolutePath(), Objects::nonNull, Path::getParent)
                .limit(HIGHEST + 1)
                .flatMap(each -> appIn(each).stream())
                .filter(found -> found.hasPartUnder(folder.toAbsolutePath()))
                .findFirst();
        return app.isPresent() ? app.get() : search(folder);
    }

    private boolean hasPartUnder(Path folder) {
        return inform7.startsWith(folder) || internal.startsWith(folder);
    }

    private static Optional<InformInstallation> appIn(Path folder) {
        for (Layout layout : LAYOUTS) {
            List<Path> parts = Stream.of("inform7", "ni", "inform6", "inblorb", "cBlorb")
                    .flatMap(name -> Stream.of(name, name + ".exe"))
                    .map(folder.resolve(layout.programs)::resolve)
                    .toList();
            Path internal = folder.resolve(layout.internal);
            Optional<Path> inform7 = program(parts, "inform7", "ni");
            Optional<Path> inform6 = program(parts, "inform6");
            if (inform7.isPresent() && inform6.isPresent() && Files.isDirectory(internal.resolve(KIT))) {
                return Optional.of(new InformInstallation(
                        inform7.get(), inform6.get(), program(parts, "inblorb", "cBlorb"), internal));
            }
        }
        return Optional.empty();
    }

    private static InformInstallation search(Path folder) throws FileException {
        List<Path> parts = find(folder, Set.of("inform7", "ni", "inform6", "inblorb", "cBlorb", "BasicInformKit"));
        return new InformInstallation(
                program(parts, "inform7", "ni").orElseThrow(() -> lacks(folder, "the inform7 compiler")),
                program(parts, "inform6").orElseThrow(() -> lacks(folder, "the inform6 compiler")),
                program(parts, "inblorb", "cBlorb"),
                parts.stream()
                        .filter(path -> path.endsWith(KIT))
                        .map(kit ->
                                requireNonNull(requireNonNull(kit.getParent()).getParent()))
                        .findFirst()
                        .orElseThrow(() -> lacks(folder, "the built-in kits of version 10.1")));
    }

    /** The command for the plain interpreter that Inform's source tree has, if that is under a folder. */
    public static Optional<List<String>> interpreterIn(Path folder) {
        return Optional.of(folder.resolve("inform6/Tests/Assistants/dumb-glulx/glulxe/glulxe"))
                .filter(Files::isExecutable)
                .map(path -> List.of(path.toAbsolutePath().toString(), "-u", "-q"));
    }

    private static FileException lacks(Path folder, String part) {
        return new FileException(
                folder, "this folder does not hold " + part + ". Choose the one that Inform 7 is installed in");
    }

    private static List<Path> find(Path folder, Set<String> names) throws FileException {
        try (Stream<Path> paths = Files.walk(folder.toRealPath(), DEEPEST)) {
            return paths.limit(MOST_FILES)
                    .filter(path -> names.contains(bareName(path)))
                    .sorted(Comparator.comparingInt(Path::getNameCount))
                    .toList();
        } catch (IOException e) {
            throw FileException.of(folder, "read", e);
        } catch (UncheckedIOException e) {
            throw FileException.of(folder, "read", requireNonNull(e.getCause()));
        }
    }

    private static String bareName(Path path) {
        return String.valueOf(path.getFileName()).replaceFirst("\\.exe$", "");
    }

    /** A program by the first of its names that is found. The macOS app keeps the names of older versions. */
    private static Optional<Path> program(List<Path> parts, String... names) {
        return Stream.of(names)
                .flatMap(name -> parts.stream().filter(path -> bareName(path).equals(name)))
                .filter(path -> Files.isRegularFile(path) && Files.isExecutable(path))
                .findFirst();
    }
}
