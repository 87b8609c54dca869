<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-cutline">
    <comment>Cutline project</comment>
    <comment xml:lang="ko">Cutline 프로젝트</comment>
    <comment xml:lang="ru">Проект Cutline</comment>
    <sub-class-of type="application/zip"/>
    <glob pattern="*.cutline"/>
  </mime-type>
</mime-info>
