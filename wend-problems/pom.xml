<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.wend</groupId>
    <artifactId>wend</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>wend-problems</artifactId>
  <description>The classic problems, written on the public API</description>

  <dependencies>
    <dependency>
      <groupId>dev.wend</groupId>
      <artifactId>wend-core</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>de.siegmar</groupId>
      <artifactId>fastcsv</artifactId>
      <version>4.4.0</version>
    </dependency>
  </dependencies>
</project>
