<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
  xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dsotool</groupId>
    <artifactId>dso-tool</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>bot</artifactId>
  <description>Headless clients.</description>

  <dependencies>
    <dependency>
      <groupId>dsotool</groupId>
      <artifactId>protocol</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dsotool</groupId>
      <artifactId>net</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dsotool</groupId>
      <artifactId>db-tools</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dsotool</groupId>
      <artifactId>captures</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-databind</artifactId>
    </dependency>
    <dependency>
      <groupId>dsotool</groupId>
      <artifactId>test-support</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-nop</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
