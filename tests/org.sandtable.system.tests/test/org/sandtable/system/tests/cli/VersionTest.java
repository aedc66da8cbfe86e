package org.sandtable.system.tests.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sandtable.system.tests.cli.Run.sandtable;

import javax.xml.xpath.XPathFactory;
import org.junit.jupiter.api.Test;
import org.sandtable.system.tests.Checkout;
import org.xml.sax.InputSource;

class VersionTest {
    @Test
    void theCommandLineGivesTheProductsVersion() throws Exception {
        var product = new InputSource(Checkout.ROOT
                .resolve("releng/org.sandtable.product/sandtable.product")
                .toUri()
                .toString());
        String version = XPathFactory.newInstance()
                .newXPath()
                .evaluate("/product/@version", product)
                .replace(".qualifier", "");

        assertThat(sandtable("--version").succeeds().out().lines()).first().isEqualTo("Sandtable " + version);
    }
}
