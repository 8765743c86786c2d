<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>merge2048</groupId>
    <artifactId>merge2048-parent</artifactId>
    <version>4.0.0</version>
  </parent>
  <artifactId>merge2048</artifactId>
  <description>2048 merge kernels and searches behind one interface</description>

  <properties>
    <javadoc.phase>install</javadoc.phase>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.junit.platform</groupId>
      <artifactId>junit-platform-launcher</artifactId>
      <version>6.1.3</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <sourceDirectory>main/java</sourceDirectory>
    <testSourceDirectory>test/java</testSourceDirectory>
    <resources><resource><directory>main/resources</directory></resource></resources>
    <testResources><testResource><directory>test/resources</directory></testResource></testResources>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <executions>
          <execution>
            <id>default-compile</id>
            <configuration>
              <compilerArgs combine.children="append"><arg>--add-modules=jdk.incubator.vector</arg></compilerArgs>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <executions>
          <execution>
            <id>default-test</id>
            <configuration>
              <excludes><exclude>**/GameAllocationTest.java</exclude></excludes>
            </configuration>
          </execution>
          <execution>
            <id>with-optimising-compiler</id>
            <goals><goal>test</goal></goals>
            <configuration>
              <argLine>--add-modules=jdk.incubator.vector -XX:+UseSerialGC</argLine>
              <forkCount>1</forkCount>
              <includes><include>**/GameAllocationTest.java</include></includes>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <archive><manifestEntries><Automatic-Module-Name>merge2048</Automatic-Module-Name></manifestEntries></archive>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-source-plugin</artifactId>
        <version>3.3.1</version>
        <executions>
          <execution><phase>install</phase><goals><goal>jar-no-fork</goal></goals></execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-javadoc-plugin</artifactId>
        <version>3.11.2</version>
        <configuration>
          <additionalOptions>--add-modules=jdk.incubator.vector</additionalOptions>
          <!-- Javadoc 17 reads the sources in the machine's encoding, whatever -encoding says. -->
          <additionalJOption>-J-Dfile.encoding=UTF-8</additionalJOption>
          <doclint>all,-missing</doclint>
          <quiet>true</quiet>
        </configuration>
        <executions>
          <execution><phase>${javadoc.phase}</phase><goals><goal>jar</goal></goals></execution>
        </executions>
      </plugin>
      <plugin>
        <!-- Installs after the two plugins above, which run in the same phase so that mvn verify does without them. -->
        <artifactId>maven-install-plugin</artifactId>
        <executions>
          <execution><id>default-install</id><phase>none</phase></execution>
          <execution><id>install-with-attachments</id><goals><goal>install</goal></goals></execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <id>lint</id>
      <properties><javadoc.phase>package</javadoc.phase></properties>
    </profile>
    <profile>
      <id>all-tests</id>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-surefire-plugin</artifactId>
            <executions>
              <execution>
                <id>vector-128-bits</id>
                <goals><goal>test</goal></goals>
                <configuration>
                  <argLine>--add-modules=jdk.incubator.vector -XX:MaxVectorSize=16 -Dkernels=vector,bytes -DvectorBits=128</argLine>
                  <includes><include>**/*AgreementTest.java</include></includes>
                  <reportNameSuffix>128-bits</reportNameSuffix>
                </configuration>
              </execution>
              <execution>
                <!-- VectorWidthFilter leaves this run without tests, unless the first one had 512 bits. -->
                <id>vector-256-bits</id>
                <goals><goal>test</goal></goals>
                <configuration>
                  <argLine>--add-modules=jdk.incubator.vector -XX:MaxVectorSize=32 -Dkernels=vector,bytes -DvectorBits=256</argLine>
                  <forkCount>1</forkCount>
                  <includes><include>**/*AgreementTest.java</include></includes>
                  <reportNameSuffix>256-bits</reportNameSuffix>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
