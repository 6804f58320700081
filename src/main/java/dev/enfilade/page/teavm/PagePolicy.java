package dev.enfilade.page.teavm;

import java.util.Collection;
import java.util.stream.Stream;
import org.teavm.extension.spi.resources.ResourcesPolicy;
import org.teavm.extension.spi.substitution.SimpleSubstitutionPolicy;
import org.teavm.extension.spi.substitution.SubstitutionSink;

/** Tells TeaVM which classes stand for the JDK's, and which resources the engine reads. */
public final class PagePolicy extends SimpleSubstitutionPolicy implements ResourcesPolicy {

    @Override
    public void contribute(SubstitutionSink sink) {
        sink.selectClasses(name -> name.startsWith("java.text.Normalizer"))
                .replacePackage("java.text", PagePolicy.class.getPackageName());
    }

    @Override
    public String[] supplyResources(Collection<? extends String> classes) {
        return Stream.of("grammar.properties", "wording.properties", "verbs.txt")
                .map(name -> "dev/enfilade/text/" + name)
                .toArray(String[]::new);
    }
}
